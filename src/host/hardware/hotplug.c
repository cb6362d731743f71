#include <catchcourt/hardware/hotplug.h>

static int on_news(sd_event_source *source, int descriptor, uint32_t events, void *context)
{
    struct hotplug *hotplug = context;
    (void)source, (void)descriptor, (void)events;
    for (struct udev_device *device; (device = udev_monitor_receive_device(hotplug->monitor));) {
        hotplug->changed(hotplug->context, device);
        udev_device_unref(device);
    }
    return 0;
}

bool hotplug_start(struct hotplug *hotplug, sd_event *loop, struct udev *udev,
                   const char *subsystem)
{
    hotplug->monitor = udev_monitor_new_from_netlink(udev, "udev");
    return hotplug->monitor &&
           udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, subsystem, NULL) >=
               0 &&
           udev_monitor_enable_receiving(hotplug->monitor) >= 0 &&
           sd_event_add_io(loop, &hotplug->source, udev_monitor_get_fd(hotplug->monitor), EPOLLIN,
                           on_news, hotplug) >= 0;
}

void hotplug_finish(struct hotplug *hotplug)
{
    hotplug->source = sd_event_source_disable_unref(hotplug->source);
    hotplug->monitor = udev_monitor_unref(hotplug->monitor);
}
