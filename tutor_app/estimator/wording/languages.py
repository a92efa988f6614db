"""The words that name nothing: those of grammar, and those with which any question is put."""

from collections import Counter
from typing import NamedTuple

LEAST_SHARE = 0.08  # of a bank's words that a language's list must cover
SHORT, COMMON = 4, 0.004  # in a language without a list, a word that is both is taken for grammar


class Lexicon(NamedTuple):
    code: str
    other_problems: str
    conjunction: str  # with its spaces
    links: frozenset[str]  # may stand inside a name, as in "order of operations"
    stop_words: frozenset[str]  # the links too
    # What stands beside a word tells verbs, which make poor names, from nouns.
    articles: frozenset[str] = frozenset()
    before_verbs: frozenset[str] = frozenset()
    not_nouns: tuple[str, ...] = ()  # endings


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def _language(code: str, other: str, conjunction: str, links: str, rest: str) -> Lexicon:
    return Lexicon(code, other, conjunction, _words(links), _words(links) | _words(rest))


ENGLISH = _language(
    "en",
    "Other problems",
    " and ",
    "a an the of and or in on by with to for from into between",
    """about above according across after again against all almost along already also although
    always am among another any are aren around as at be because been before being below best
    better both but can cannot could did didn do does doesn doing don done down during each either
    else enough etc even ever every few first further get gets give given gives go goes going got
    had has have having he her here hers him his how however i if instead is isn it its itself
    just last least less let like likely ll made make makes many may me might more most much must
    my need needed needs neither never next no none nor not now off often once one only onto other
    others our out over own per please rather re really same say says second see several shall she
    should since so some something still such take takes than that their them then there these
    they third this those though three through thus too two under until up upon us use used uses
    using usually ve versus very via vs want wants was way we well were what when where whether
    which while who whom whose why will within without would yes yet you your
    answer answers apply based blank calculate called choose compute consider correct correctly
    describe describes determine eg enter example examples exercise exercises false fill find
    following ie identify illustrate illustrates image imagine incorrect indicate known option
    options picture question questions select show shown shows statement statements suppose true
    try type work write
    actually appropriate away back bad certain different good important long main new original
    particular possible previous right specific thing things together towards various wrong
    five four kind kinds later nine particularly seven six eight types able alone left""",
)._replace(
    articles=_words("a an the each every this these those your their its his her our"),
    before_verbs=_words(
        "to will would can could should may might must not i we you they he she it"
    ),
    not_nouns=("ted", "sed", "ked", "ned", "red", "bed", "ied", "ded", "lly", "tly", "ely", "ous"),
)
_LISTED = (
    ENGLISH,
    _language(
        "es",
        "Otros problemas",
        " y ",
        "de del la el los las y e o en a al con por para entre",
        """algo algunas algunos ante antes aquí así cada como cómo cual cuál cuales cuáles cuando
        cuándo cuánta cuántas cuánto cuántos desde después donde dónde dos durante ella ellos era
        eran es esa ese eso esta está estaba están estará estas este esto estos fue fueron ha había
        hace hacia han hasta hay le les lo más me menos mi mismo mucho muy ni no nos otra otras otro
        otros pero porque puede pueden que qué quien quién se según ser será si sí sido sin sobre
        son su sus también tan te tenemos tiene tienen tienes toda todas todo todos tu un una unas
        uno unos ya calcula correcta elige escribe falso halla indica llama pregunta respuesta
        siguiente siguientes verdadero""",
    ),
    _language(
        "pt",
        "Outros problemas",
        " e ",
        "de do da dos das o a os as e ou em en no na nos nas ao com con por para entre",
        """à aos até cada cal como cun cunha dun dunha é ela ele era essa esse esta está este foi
        foram há isso já mais máis mas muito não non num numa nun nunha onde pela pelo pode qual
        quais quando quantas quanto quantos que quem são se sem ser será seu sobre sua também tem
        ten um uma un unha você calcule correta escreva falso resposta seguinte seguintes
        verdadeiro""",
    ),
    _language(
        "fr",
        "Autres problèmes",
        " et ",
        "de du des la le les et ou en à au aux par pour entre un une d l",
        """a avec c ce ces cet cette chaque combien comme comment dans deux dont elle elles est été
        être fait faut il ils je leur lequel laquelle mais n ne nous on ont où parmi pas peut plus
        pourquoi qu quand que quel quelle quelles quels qui quoi s sa sans se ses si soit son sont
        sous sur tous tout toute très vous y calcule calculer calculez donner écrire faux réponse
        suivant suivante suivantes suivants trouver vrai""",
    ),
    _language(
        "de",
        "Weitere Aufgaben",
        " und ",
        "der des die das dem den und oder von vom mit im in zu zum zur für eines einer",
        """aber alle als am an auch auf aus bei beim bis da dann dass diese diesem dieser dieses du
        durch ein eine einem einen er es gibt haben hat ich ihr ihre ist jede jeder kann kein keine
        man mehr muss nach nicht noch nur ob ohne sein seine sich sie sind so über um unter viel
        viele vor wann war warum was welche welchem welchen welcher welches wenn wer werden wie wir
        wird wo wurde zwei zwischen antwort aufgabe aussage berechne bestimme falsch folgende
        folgenden gib groß heißt lautet nenne richtig wahr""",
    ),
    _language(
        "it",
        "Altri problemi",
        " e ",
        "di del della dei delle degli dell il lo la i gli le l e o in a al con per tra",
        """ad agli ai alla alle anche che chi ci come cosa da dal dalla dove due è ed era essere fra
        ha hanno ma nel nella nei non ogni perché più può qual quale quali quando quante quanti
        quanto questa questo se si sono su sua sul sulla suo un una uno calcola falso risposta
        scrivi seguente seguenti trova vero""",
    ),
    _language(
        "nl",
        "Overige opgaven",
        " en ",
        "de het een van en of in met op voor",
        """aan al als bij dan dat deze die dit door er geen hebben heeft hij hoe hoeveel ik is je
        kan maar meer naar niet nog om ook over te tot tussen twee uit waar waarom wanneer was wat
        we welk welke werd wie worden wordt ze zijn antwoord bereken juist onjuist volgende""",
    ),
    _language(
        "ru",
        "Другие задачи",
        " и ",
        "и или в во на с со по для из к между",
        """а без бы был была были было быть вы где да до его ее её если есть же за их как какая
        какие каким какое какой каком когда кто ли может мы не нет но о об он она они от под почему
        при сколько так такое то у чем чему через что это этого этот является верно вычислите
        выберите найдите называется ответ равен равна равно укажите""",
    ),
    # Written without spaces, so these are single characters. All hiragana count too.
    _language("ja", "その他の問題", "と", "の と", "を は が に で 何 次"),
    _language(
        "zh",
        "其他题目",
        "和",
        "的 和 与 與",
        "是 了 在 有 这 這 那 哪 什 么 麼 吗 嗎 求 请 請 为 為 个 個",
    ),
)


def language_of(words: Counter[str]) -> Lexicon:
    """A bank in two languages has the stop words of both. One with no words counts as English."""
    unclaimed, found = words.copy(), list[Lexicon]()
    while True:
        met = [[unclaimed[w] for w in each.stop_words if w in unclaimed] for each in _LISTED]
        hits = [sum(uses) * (len(uses) > 1) for uses in met]  # one word may be a coincidence
        if max(hits) <= LEAST_SHARE * words.total():
            break
        found.append(_LISTED[hits.index(max(hits))])
        for word in found[-1].stop_words:
            del unclaimed[word]
    if found:
        return found[0]._replace(stop_words=frozenset().union(*(x.stop_words for x in found)))
    if all(word.isascii() for word in words) and len(words) < 1 / COMMON:
        return ENGLISH  # terse, as in "Simplify" and "Solve"
    least = max(COMMON * words.total(), 2)
    short = frozenset(w for w, times in words.items() if 1 < len(w) <= SHORT and times >= least)
    return Lexicon("", ENGLISH.other_problems, ", ", frozenset(), short)
