#pragma once

#include "../screen.h"

/* To the initials or the table; or nowhere yet, while the disk has not answered. */
void sign_or_show_table(struct cabinet *cabinet);
