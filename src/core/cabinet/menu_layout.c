#include "menu.h"

enum { MOST_IN_A_WIDE_COLUMN = 4 };

static bool is_wide(struct box box)
{
    return box.width > 1.15F * box.height;
}

/* The height of the heading, and of the buttons at the foot. */
static float bar_of(const struct layout *layout)
{
    return fminf(layout->menu.width, layout->menu.height) * 0.14F;
}

struct menu_frame menu_frame_of(const struct layout *layout)
{
    struct box all = layout->menu;
    float bar = bar_of(layout), gap = 0.2F * bar;
    struct box head = {all.x, all.y, all.width, 1.35F * bar};
    struct box foot = {all.x, all.y + all.height - bar, all.width, bar};
    float top = head.y + head.height + gap / 2;
    return (struct menu_frame){.heading = box_rows(head, 0, 0.56F),
                               .note = box_rows(head, 0.58F, 0.98F),
                               .body = {all.x, top, all.width, foot.y - gap - top},
                               .back = box_snap(box_columns(foot, 0, 0.4F)),
                               .next = box_snap(box_columns(foot, 0.5F, 1))};
}

/* Each returns what is left of the box. */

static struct box place_code(struct menu_page *page, struct box box)
{
    float share =
        is_wide(box) ? fminf(box.height / box.width, 0.45F) : fminf(box.width / box.height, 0.58F);
    struct box (*slice)(struct box, float, float) = is_wide(box) ? box_columns : box_rows;
    page->code_box = slice(box, 0, share);
    return slice(box, share + 0.03F, 1);
}

static struct box place_dials(struct menu_page *page, struct box box)
{
    float share = fminf(box.width * 0.6F / box.height, 1), each = 1 / (float)page->count;
    page->rows = page->count;
    for (int i = 0; i < page->count; i++)
        page->entries[i].box = box_snap(box_columns(
            box_rows(box, 0, share), each * ((float)i + 0.04F), each * ((float)i + 0.96F)));
    return box_rows(box, share, 1);
}

static struct box place_entries(struct menu_page *page, struct box box, float bar, bool wide)
{
    int columns = wide && page->count > (page->text[0] ? 1 : MOST_IN_A_WIDE_COLUMN) ? 2 : 1;
    page->rows = (page->count + columns - 1) / columns;
    float gap = 0.07F * bar, room = box.height * (page->text[0] ? 0.8F : 1);
    float height = fminf((page->text[0] ? 1 : 1.3F) * bar, (room + gap) / (float)page->rows);
    float width = (box.width + gap) / (float)columns;
    for (int i = 0; i < page->count; i++) {
        int column = i / page->rows, row = i % page->rows;
        page->entries[i].box = box_snap((struct box){
            box.x + (float)column * width, box.y + (float)row * height, width - gap, height - gap});
    }
    return box_rows(box, (height * (float)page->rows + gap) / box.height, 1);
}

void menu_arrange(struct menu_page *page, const struct layout *layout)
{
    struct menu_frame frame = menu_frame_of(layout);
    struct box rest = page->code ? place_code(page, frame.body) : frame.body;
    if (page->entries[0].kind == ENTRY_DIAL)
        rest = place_dials(page, rest);
    else if (page->count > 0)
        rest = place_entries(page, rest, bar_of(layout), is_wide(rest) && is_wide(layout->menu));
    page->text_box = rest;
    page->entries[ENTRY_BACK].box = frame.back;
    page->entries[ENTRY_NEXT].box = frame.next;
}
