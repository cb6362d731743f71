#include <catchcourt/audio/outlets.h>

#include <alsa/asoundlib.h>

static bool mentions(const snd_pcm_info_t *info, const char *word)
{
    return strcasestr(snd_pcm_info_get_id(info), word) ||
           strcasestr(snd_pcm_info_get_name(info), word);
}

static void read_eld(snd_ctl_t *control, int device, struct outlet *outlet)
{
    snd_ctl_elem_info_t *info;
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_info_alloca(&info);
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_info_set_interface(info, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_info_set_name(info, "ELD");
    snd_ctl_elem_info_set_device(info, device);
    if (snd_ctl_elem_info(control, info) < 0)
        return;
    snd_ctl_elem_value_set_numid(value, snd_ctl_elem_info_get_numid(info));
    bool read = snd_ctl_elem_read(control, value) >= 0;
    outlet_read_eld(outlet, snd_ctl_elem_value_get_bytes(value),
                    read ? snd_ctl_elem_info_get_count(info) : 0);
}

static struct outlet describe(snd_ctl_t *control, const snd_ctl_card_info_t *card,
                              const snd_pcm_info_t *info)
{
    const char *driver = snd_ctl_card_info_get_driver(card), *id = snd_ctl_card_info_get_id(card);
    int device = (int)snd_pcm_info_get_device(info);
    struct outlet outlet = {.kind = OUTLET_ORDINARY, .card = snd_ctl_card_info_get_card(card)};
    if (strcmp(driver, "Dummy") == 0 || strcmp(driver, "Loopback") == 0 ||
        strcmp(driver, "PC-Speaker") == 0)
        outlet.kind = OUTLET_NOWHERE;
    else if (mentions(info, "HDMI") || strcasestr(id, "hdmi"))
        outlet.kind = OUTLET_HDMI;
    else if (mentions(info, "Digital") || mentions(info, "IEC958"))
        outlet.kind = OUTLET_DIGITAL;

    /* A card's own configuration knows its oddities, but only for its first device. */
    snprintf(outlet.output.name, sizeof outlet.output.name,
             device == 0 ? "sysdefault:CARD=%s" : "plughw:CARD=%s,DEV=%d", id, device);
    snprintf(outlet.output.label, sizeof outlet.output.label, "%s, %s",
             snd_ctl_card_info_get_name(card), snd_pcm_info_get_id(info));
    read_eld(control, device, &outlet);
    return outlet;
}

static void add_card(struct outlets *outlets, snd_ctl_t *control, int *ports)
{
    snd_ctl_card_info_t *card;
    snd_pcm_info_t *info;
    snd_ctl_card_info_alloca(&card);
    snd_pcm_info_alloca(&info);
    if (snd_ctl_card_info(control, card) < 0)
        return;
    for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(info, device);
        snd_pcm_info_set_subdevice(info, 0);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, info) < 0 || outlets->count == SOUND_OUTPUT_LIMIT)
            continue;
        struct outlet *outlet = &outlets->all[outlets->count++];
        *outlet = describe(control, card, info);
        outlet->monitor.port = outlet->kind == OUTLET_HDMI ? (*ports)++ : 0;
    }
}

void outlets_find(struct outlets *outlets)
{
    int ports = 0;
    outlets->count = 0;
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        char name[16];
        snd_ctl_t *control;
        snprintf(name, sizeof name, "hw:%d", card);
        if (snd_ctl_open(&control, name, SND_CTL_READONLY) == 0) {
            add_card(outlets, control, &ports);
            snd_ctl_close(control);
        }
    }
}
