#include <catchcourt/peers/kiosk_status.h>

#include <catchcourt/os/clock.h>

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-bus.h>

#define FAULT_MARK "FAULT: "

/* Empty if systemd cannot be asked. */
static struct error kiosk_property(const char *interface, const char *name)
{
    struct error value = {""};
    sd_bus *bus = NULL;
    char *text = NULL;
    if (sd_bus_open_system(&bus) >= 0 && sd_bus_set_method_call_timeout(bus, SECONDS(2)) >= 0 &&
        sd_bus_get_property_string(bus, "org.freedesktop.systemd1",
                                   "/org/freedesktop/systemd1/unit/catchcourt_2eservice", interface,
                                   name, NULL, &text) >= 0)
        error_set(&value, "%s", text);
    free(text);
    sd_bus_flush_close_unref(bus);
    return value;
}

bool kiosk_is_running(void)
{
    return strcmp(kiosk_property("org.freedesktop.systemd1.Unit", "ActiveState").text, "active") ==
           0;
}

struct error kiosk_fault(void)
{
    struct error fault = {""},
                 status = kiosk_property("org.freedesktop.systemd1.Service", "StatusText");
    const char *mark = strstr(status.text, FAULT_MARK);
    if (kiosk_is_running())
        error_set(&fault, "%s", mark ? mark + strlen(FAULT_MARK) : "");
    else if (strcmp(kiosk_property("org.freedesktop.systemd1.Unit", "UnitFileState").text,
                    "enabled") == 0)
        error_set(&fault, "the game is not running");
    return fault;
}
