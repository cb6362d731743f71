/* A lit screen with two dumb buffers. */
#pragma once

#include <catchcourt/kms/kms_commit.h>
#include <catchcourt/os/clock.h>

#include <stddef.h>

struct kms_buffer {
    uint32_t framebuffer;
    size_t size;
    struct surface surface;
};

struct kms_output {
    struct kms_route route;
    struct kms_committer committer;
    struct kms_buffer buffers[2];
    int back;
    bool lit;
    bool flip_pending;
    micros vblank; /* of the last flip; 0 if the driver has no real one */
};

/* Takes over the route's card, even if it fails. The output must not move afterwards. */
bool kms_output_init(struct kms_output *output, const struct kms_route *route,
                     struct problem *problem);
void kms_output_finish(struct kms_output *output);

/* The buffer to paint. Not while a flip is pending. */
struct surface *kms_output_back(struct kms_output *output);

/* Shows the back buffer, by a modeset if the screen is not lit. Returns 0 or an errno value. */
int kms_output_present(struct kms_output *output, const struct area *damage, int damage_count);
int kms_output_power_off(struct kms_output *output);

/* Call when the card's descriptor is readable. */
void kms_output_read_events(struct kms_output *output);

/* The time from one refresh to the next, as the mode claims it. */
micros kms_output_period(const struct kms_output *output);
