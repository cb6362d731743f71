#pragma once

#include "../screen.h"

/* If it is paid for: to the choice of mode, or past it when there is only one. */
void choose_mode_and_play(struct cabinet *cabinet);
