/* What is wrong with the cabinet, said beside the court and never during a round. */
#pragma once

#include "cells.h"

bool view_cannot_save(const struct view *view);
bool view_has_warning(const struct view *view);

/* The gravest one. Call it only if there is one. */
void cell_warning(const struct view *view, struct scene *scene, enum cell_name cell);
void cell_wrong_clock(const struct view *view, struct scene *scene, enum cell_name cell);

/* On one line. It is empty if there is none. */
const char *warning_in_brief(const struct view *view);
