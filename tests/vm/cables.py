"""Plugging the guest's monitor and graphics card in and out."""

HOTPLUG = "udevadm trigger -c change -s drm -y 'card?'"
DRIVER = "/sys/bus/pci/drivers/bochs-drm"


def monitor(kiosk, state):
    kiosk.run(f"echo {state} | tee /sys/class/drm/card*-Virtual-*/status; {HOTPLUG}")


def card(kiosk, present):
    kiosk.run(
        f"basename $(dirname $(grep -l 0x1234 /sys/bus/pci/devices/*/vendor)) "
        f">{DRIVER}/{'bind' if present else 'unbind'}"
    )
