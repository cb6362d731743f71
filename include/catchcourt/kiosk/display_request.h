#pragma once

#include <catchcourt/kms/kms_choice.h>
#include <catchcourt/settings/settings.h>

/* What the kiosk asks of kms_choose. It borrows from the settings. */
struct kms_request display_request_of(const struct settings *settings);

/* Whether a framebuffer that is no KMS card's is the screen to use, when no card gives one. */
bool display_wants_framebuffer(bool card_is_held);
