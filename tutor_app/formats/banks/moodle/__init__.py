"""Moodle's formats: GIFT, Cloze and Moodle XML."""
