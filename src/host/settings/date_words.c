#include "date_words.h"

#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <string.h>

/* Polish and Ukrainian dates decline the month, so those have two forms. */
static const char *const months[] = {
    "january januar jänner janvier enero gennaio janeiro januari styczeń stycznia січень січня",
    "february februar février fevrier febrero febbraio fevereiro februari luty lutego лютий лютого",
    "march märz maerz mrz mars marzo março marco maart mrt marzec marca березень березня",
    "april avril abril aprile kwiecień kwietnia квітень квітня",
    "may mai mayo maggio maio mei maj maja травень травня",
    "june juni juin junio giugno junho czerwiec czerwca червень червня",
    "july juli juillet julio luglio julho lipiec lipca липень липня",
    "august août aout agosto augustus sierpień sierpnia серпень серпня",
    ("september septembre septiembre setiembre settembre setembro wrzesień września wrzesnia "
     "вересень вересня"),
    ("october oktober octobre octubre ottobre outubro październik października pazdziernika "
     "жовтень жовтня"),
    "november novembre noviembre novembro listopada листопада",
    ("december dezember décembre decembre diciembre dicembre dezembro grudzień grudnia грудень "
     "грудня"),
};

/* From Monday, in each language. Short forms that are not a word's beginning are listed too. */
static const char *const weekdays[WEEKDAY_LANGUAGES][7] = {
    {"mondays", "tuesdays", "wednesdays weds", "thursdays", "fridays", "saturdays", "sundays"},
    {"montags", "dienstags", "mittwochs", "donnerstags", "freitags", "samstags", "sonntags"},
    {"lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"},
    {"lunes", "martes", "miércoles miercoles", "jueves", "viernes", "sábado sabado", "domingo"},
    {"lunedì lunedi", "martedì martedi", "mercoledì mercoledi", "giovedì giovedi",
     "venerdì venerdi", "sabato", "domenica"},
    {"segunda", "terça", "quarta", "quinta", "sexta", "sábado sabado", "domingo"},
    {"maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag"},
    {"poniedziałek pn", "wtorek", "środa", "czwartek", "piątek pt", "sobota sb", "niedziela ndz"},
    {"понеділок пн", "вівторок вт", "середа ср", "четвер чт", "п'ятниця пт", "субота сб",
     "неділя нд"},
};

static const char *const kinds[] = {
    [WORD_FILLER] = ("t at on the of st nd rd th um den le à a er el de del la las il alle ore às "
                     "as º ° feira om op o r roku godz godzinie godzina о об р року"),
    [WORD_HOURS] = "h hr hrs hs uhr heure heures hora horas u uur год",
    [WORD_CLOSED] = "closed geschlossen fermé cerrado chiuso fechado gesloten zamknięte зачинено",
    [WORD_AM] = "am",
    [WORD_PM] = "pm",
    [WORD_NOON] = "noon midday mittag midi mediodía mezzogiorno południe полудень",
    [WORD_MIDNIGHT] = "midnight mitternacht minuit medianoche mezzanotte middernacht північ",
};

/* With `shortened`, the word need only be how one in the list begins. */
static bool is_in_list(const char *list, const char *word, bool shortened)
{
    while (*list) {
        const char *end = list + strcspn(list, " "), *rest = word;
        bool same = true;
        while (same && *rest && list < end)
            same = text_capital(text_next_letter(&rest)) == text_capital(text_next_letter(&list));
        if (same && !*rest && (shortened || list == end))
            return true;
        list = end + strspn(end, " ");
    }
    return false;
}

enum date_word date_word_kind(const char *word)
{
    for (int kind = WORD_FILLER; kind < COUNT(kinds); kind++) {
        if (is_in_list(kinds[kind], word, false))
            return kind;
    }
    return WORD_UNKNOWN;
}

int date_word_month(const char *word)
{
    int month = 0, matches = 0;
    for (int i = 0; i < COUNT(months) && text_count_letters(word) >= 3; i++) {
        if (is_in_list(months[i], word, true)) {
            month = i + 1;
            matches++;
        }
    }
    return matches == 1 ? month : 0;
}

unsigned date_word_weekdays_in(const char *word, int language)
{
    unsigned days = 0;
    for (int i = 0; i < COUNT(*weekdays) && text_count_letters(word) >= 2; i++)
        days |= (unsigned)is_in_list(weekdays[language][i], word, true) << i;
    return days;
}

unsigned date_word_weekdays(const char *word)
{
    enum { SATURDAY = 1 << 5 };
    unsigned days = is_in_list("sonnabend", word, false) ? SATURDAY : 0;
    for (int language = 0; language < WEEKDAY_LANGUAGES; language++)
        days |= date_word_weekdays_in(word, language);
    return days;
}
