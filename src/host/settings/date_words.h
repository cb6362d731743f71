/* The words that dates and times are written with, in the shipped languages and in any case. */
#pragma once

#include <stdbool.h>

enum date_word {
    WORD_UNKNOWN,
    WORD_FILLER, /* such as "at" or "of", which says nothing */
    WORD_HOURS,  /* such as "h" or "Uhr" */
    WORD_CLOSED,
    WORD_AM,
    WORD_PM,
    WORD_NOON,
    WORD_MIDNIGHT,
};

enum date_word date_word_kind(const char *word);

/* From 1, for a month's name or three or more of its first letters. 0 if it could be two months. */
int date_word_month(const char *word);

/* A bit for each day that it could name or be short for. Bit 0 is Monday. */
unsigned date_word_weekdays(const char *word);

enum { WEEKDAY_LANGUAGES = 9 };
unsigned date_word_weekdays_in(const char *word, int language);
