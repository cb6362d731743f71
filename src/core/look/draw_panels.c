#include <catchcourt/look/draw.h>
#include <catchcourt/util/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A longer word is too small to read beside a value, and goes under it. */
enum { NOTE_WORD_LETTERS = 8 };

/* A value that is this short stays on one line, so that a count does not jump as it changes. */
enum { ONE_LINE_LETTERS = 10 };

bool draw_two_lines(struct scene *scene, struct box box, enum align align, tint first, tint second,
                    const char *words)
{
    const char *best = NULL;
    int count = text_count_letters(words);
    for (const char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        if (!best || abs(2 * text_count_letters(space) - 1 - count) <
                         abs(2 * text_count_letters(best) - 1 - count))
            best = space;
    }
    if (!best)
        return false;
    scene_two_lines(scene, box, align, first, second, words, best);
    return true;
}

void draw_words(struct scene *scene, struct box box, tint colour, int one_line, const char *words)
{
    if (text_count_letters(words) <= one_line ||
        !draw_two_lines(scene, box, ALIGN_CENTRE, colour, colour, words))
        scene_text(scene, box_rows(box, 0.17F, 0.83F), ALIGN_CENTRE, colour, "%s", words);
}

static int longest_word(const char *words)
{
    int longest = 0;
    for (int letters = 0; *words; longest = MAX(longest, letters))
        letters = text_next_letter(&words) == ' ' ? 0 : letters + 1;
    return longest;
}

static void draw_bar(struct scene *scene, struct box box, enum align align, float share)
{
    share = progress(share, 0, 1);
    scene_box(scene, box_snap(box), 0, COLOUR_RAISED);
    box = align == ALIGN_RIGHT ? box_columns(box, 1 - share, 1) : box_columns(box, 0, share);
    scene_box(scene, box_snap(box), 0, PANEL_HIGHLIGHT);
}

/* On two lines if it is two words or more. */
static void draw_note(struct scene *scene, struct box box, const char *note)
{
    struct box lines =
        box_around(box_centre(box), box.width, fminf(box.height * 0.8F, box.width / 2));
    if (!draw_two_lines(scene, lines, ALIGN_RIGHT, COLOUR_CAPTION, COLOUR_CAPTION, note))
        scene_text(scene, box_rows(box, 0.2F, 0.8F), ALIGN_RIGHT, COLOUR_CAPTION, "%s", note);
}

/* By a guess at the letters' width, since layout has no font. */
static bool is_larger_on_two_lines(struct box box, const char *words)
{
    int letters = text_count_letters(words);
    float on_one = box.width / (0.85F * (float)letters);
    return letters > ONE_LINE_LETTERS &&
           fminf(box.height / 2 * TEXT_CAP_SHARE, 1.6F * on_one) > 1.1F * on_one;
}

void draw_figure(struct scene *scene, struct cell cell, struct figure figure)
{
    /* A narrow cell cannot use all its height: its words would be squeezed, and float apart. */
    struct box box = cell.box;
    box.height = fminf(box.height, box.width * 0.75F);
    float under_caption = cell.caption_height / box.height;
    struct box value = box_rows(box, under_caption, figure.has_bar ? 0.9F : 1);
    scene_text(scene, box_rows(box, 0, under_caption), cell.align,
               figure.plate ? ink_on(figure.plate) : COLOUR_CAPTION, "%s", figure.caption);

    bool long_word = figure.note && longest_word(figure.note) > NOTE_WORD_LETTERS;
    if (long_word) {
        scene_text(scene, box_rows(value, 0.6F, 1), cell.align, COLOUR_CAPTION, "%s", figure.note);
        value = box_rows(value, 0, 0.6F);
    } else if (figure.note) {
        draw_note(scene, box_columns(value, 0.54F, 1), figure.note);
        value = box_columns(value, 0, 0.48F);
    }
    if (!is_larger_on_two_lines(value, figure.value) ||
        !draw_two_lines(scene, value, cell.align, figure.colour, figure.colour, figure.value))
        scene_text(scene, value, cell.align, figure.colour, "%s", figure.value);
    if (figure.has_bar)
        draw_bar(scene, box_rows(box, 0.915F, 1), cell.align, figure.bar);
}

struct cell draw_plate(struct scene *scene, struct cell cell, tint colour)
{
    scene_box(scene, cell.box, 0, colour);
    cell.box = box_inset(cell.box, cell.caption_height * 0.25F);
    return cell;
}

void draw_number(struct scene *scene, struct cell cell, const char *caption, int value, tint colour)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    draw_figure(scene, cell,
                (struct figure){.caption = caption, .value = digits, .colour = colour});
}

struct box draw_button(struct scene *scene, struct box box, const char *label, tint fill)
{
    tint ink = ink_on(fill);
    float side = fminf(box.height * 0.66F, box.width * 0.22F), pad = side * 0.25F;
    float middle = box_centre(box).y, left = box.x + side + 2 * pad;
    struct box words = {left, middle - side * 0.7F, box.x + box.width - pad - left, side * 1.4F};
    bool tall = box.width < 3 * box.height;
    scene_box(scene, box, 0, fill);
    if (!tall || !draw_two_lines(scene, words, ALIGN_CENTRE, ink, ink, label))
        scene_text(scene, box_rows(words, 0.22F, 0.78F), ALIGN_CENTRE, ink, "%s", label);
    return (struct box){box.x + pad, middle - side / 2, side, side};
}

void draw_key(struct scene *scene, struct box box, int32_t key, bool lit)
{
    float side = fminf(box.width, box.height);
    tint fill = lit ? COLOUR_LIT : COLOUR_STRIPE, ink = ink_on(fill);
    box = box_snap(box_inset(box, side * 0.035F));
    scene_box(scene, box, 0, fill);
    if (key == '<' || key == '>')
        draw_icon(scene, box_inset(box, side * 0.17F), key == '>' ? ICON_TICK : ICON_ERASE, ink);
    else
        scene_text(scene, box_inset(box, side * 0.09F), ALIGN_CENTRE, ink, "%s",
                   text_spell(key).text);
}

struct box table_row_box(struct box court, int row)
{
    struct box layout = box_rows(court, 0.025F, 0.975F);
    return box_snap(box_rows(layout, (float)row / TABLE_ROWS, (float)(row + 1) / TABLE_ROWS));
}

static void draw_rows(struct scene *scene, struct box court, const struct table *table, int lit,
                      int first, int count)
{
    for (int i = first; i < first + count; i++) {
        struct box row = table_row_box(court, i - first);
        struct box line = box_rows(row, 0.08F, 0.92F);
        int place = i == TABLE_ROWS - 1 && lit > i ? lit : i;
        tint ground = row_colour(i, place == lit), ink = ink_on(ground);
        if (ground != COLOUR_COURT)
            scene_box(scene, row, 0, ground);
        scene_text(scene, box_columns(line, 0.02F, place < 99 ? 0.13F : 0.165F), ALIGN_RIGHT,
                   place == lit ? ink : highlight_on(ground), "%d", place + 1);
        if (i >= table->count)
            continue;
        scene_text(scene, box_columns(line, 0.18F, 0.72F), ALIGN_LEFT, ink, "%s",
                   table->rows[i].name);
        scene_text(scene, box_columns(line, 0.74F, 0.96F), ALIGN_RIGHT, ink, "%d",
                   table->rows[i].score);
    }
}

void draw_table(struct scene *scene, struct box court, const struct table *table, int lit)
{
    draw_rows(scene, court, table, lit, 0, TABLE_ROWS);
}

void draw_half_table(struct scene *scene, struct box court, const struct table *table, int lit)
{
    enum { HALF = TABLE_ROWS / 2 };
    draw_rows(scene, court, table, lit, CLAMP(lit - HALF / 2, 0, TABLE_ROWS - HALF), HALF);
}
