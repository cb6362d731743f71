/* Why a device cannot be had, in words that say what to do. */
#pragma once

#include <catchcourt/os/problem.h>

void access_explain_denied(const char *path, struct problem *problem);
void access_explain_held(const char *card_path, struct problem *problem);
