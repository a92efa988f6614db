"""Moodle's formats: GIFT, Aiken, Cloze and Moodle XML."""
