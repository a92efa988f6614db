"""What several readers have to say of a question."""

from tutor_app.domain.phrases import Phrase

NO_KEY = Phrase("It has no answer marked as right.")
ESSAY = Phrase("It is an essay question, which has no key to mark it by.")
ON_PICTURE = Phrase("It is answered by pointing at a picture, which Tutor cannot ask.")
ASKS_NOTHING = Phrase("This is a description and asks nothing, so it is left out.")
PART_CREDIT = Phrase("Answers that earn only part of the credit count as wrong.")
MEDIA = Phrase("Its sound, video or embedded page (<{0}>) cannot be shown, and is left out.")
NO_ARROW = Phrase('"{0}" has no -> to say what it matches.')
TWO_WAYS = Phrase('"{0}" could be a decimal or thousands. It is read as {1}.')
EXAMPLE_LAYOUT = Phrase(
    "Write questions like this:\n\n"
    "1. Which is a mammal?\na) trout\nb) whale\nAnswer: b\n\n"
    "2. What is 15% of 80?\nAnswer: 12\n\n"
    "Or use a table with the headings Question and Answer."
)
LEFT_OUT = Phrase("This is taken as no question, and is left out: {0}")
