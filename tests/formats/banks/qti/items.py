"""Short ways to write QTI."""

from html import escape


def material(text, kind="text/html"):
    return f'<material><mattext texttype="{kind}">{escape(text)}</mattext></material>'


def lid(name, labels, cardinality="Single", prompt=""):
    """Each label's ident is its text."""
    inside = "".join(f'<response_label ident="{t}">{material(t)}</response_label>' for t in labels)
    return (
        f'<response_lid ident="{name}" rcardinality="{cardinality}">{prompt and material(prompt)}'
        f"<render_choice>{inside}</render_choice></response_lid>"
    )


def fib(name="r", kind="String"):
    return (
        f'<response_str ident="{name}"><render_fib fibtype="{kind}">'
        '<response_label ident="a"/></render_fib></response_str>'
    )


def var(value, name="r", test="equal", more=""):
    return f'<var{test} respident="{name}" {more}>{value}</var{test}>'


def rule(tests, score=None, feedback="", more=""):
    marks = "" if score is None else f'<setvar action="Add">{score}</setvar>'
    link = feedback and f'<displayfeedback linkrefid="{feedback}"/>'
    return (
        f"<respcondition {more}><conditionvar>{tests}</conditionvar>{marks}{link}</respcondition>"
    )


def feedback(name, text):
    return f'<itemfeedback ident="{name}">{material(text)}</itemfeedback>'


def item1(presentation, rules="", more="", name="q", **metadata):
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry>"
        "</qtimetadatafield>"
        for label, entry in metadata.items()
    )
    return (
        f'<item ident="{name}"><itemmetadata><qtimetadata>{fields}</qtimetadata></itemmetadata>'
        f"<presentation>{presentation}</presentation><resprocessing>{rules}</resprocessing>{more}"
        "</item>"
    )


def plain1(text, name="q", **metadata):
    return item1(material(text) + lid("r", "ab"), rule(var("a"), 1), name=name, **metadata)


def quiz(inside):
    namespace = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
    return f'<?xml version="1.0"?><questestinterop xmlns="{namespace}">{inside}</questestinterop>'


def declared(*right, name="R", cardinality="single", base="identifier", more=""):
    values = "".join(f"<value>{value}</value>" for value in right)
    return (
        f'<responseDeclaration identifier="{name}" cardinality="{cardinality}" baseType="{base}">'
        f"<correctResponse>{values}</correctResponse>{more}</responseDeclaration>"
    )


def options(tag, names):
    return "".join(f'<{tag} identifier="{name}">{name}</{tag}>' for name in names)


def interaction(kind, inside="", name="R"):
    return f'<{kind}Interaction responseIdentifier="{name}">{inside}</{kind}Interaction>'


def item2(declarations, body, more="", name="q"):
    return (
        f'<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="{name}">'
        f'{declarations}<outcomeDeclaration identifier="SCORE" baseType="float"/>'
        f"<itemBody>{body}</itemBody>{more}</assessmentItem>"
    )


def plain2(text, name="q"):
    choices = interaction("choice", options("simpleChoice", "ab"))
    return item2(declared("a"), text + choices, name=name)
