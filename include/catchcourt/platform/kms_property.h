#pragma once

#include <stdbool.h>
#include <stdint.h>

struct kms_property {
    uint32_t id; /* 0 if the object has no such property */
    uint64_t value;
};

struct kms_property kms_property(int card, uint32_t object, const char *name);
