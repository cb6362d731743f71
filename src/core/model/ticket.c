#include <catchcourt/model/ticket.h>

#include <catchcourt/util/ascii.h>

/*
 * No two look alike in a poor photograph. With no vowels there are no words or months, and with a
 * letter first, no spreadsheet takes a ticket for a number.
 */
#define LETTERS "CDFHJKMNPRTVWXY"
#define CHARACTERS LETTERS "3479"

struct ticket ticket_from_random(uint64_t bits)
{
    struct ticket ticket = {""};
    for (int i = 0; i < TICKET_LETTERS; i++) {
        size_t choices = i == 0 ? strlen(LETTERS) : strlen(CHARACTERS);
        ticket.text[i] = CHARACTERS[bits % choices];
        bits /= choices;
    }
    return ticket;
}

bool ticket_parse(const char *typed, struct ticket *ticket)
{
    int length = 0;
    *ticket = (struct ticket){""};
    for (; *typed; typed++) {
        char letter = ascii_upper(*typed);
        bool counts = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
        if (counts && length++ < TICKET_LETTERS)
            ticket->text[length - 1] = letter;
    }
    return length == TICKET_LETTERS;
}
