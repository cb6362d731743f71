/* What systemd says of this machine's kiosk. */
#pragma once

#include <catchcourt/os/error.h>

bool kiosk_is_running(void);

/* Empty if all is well. A server has no kiosk, and that is no fault. */
struct error kiosk_fault(void);
