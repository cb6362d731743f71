#include "sounds.h"

const struct tone sound_tones[SOUND_COUNT][TONES_PER_SOUND] = {
    [SOUND_STEP] = {{.delay = 0, .length = 35, .from = 660, .to = 660, .gain = 0.2F, .edge = 0.2F}},
    [SOUND_SELECT] =
        {{.delay = 0, .length = 70, .from = 523, .to = 523, .gain = 0.35F, .edge = 0.4F},
         {.delay = 60, .length = 110, .from = 784, .to = 784, .gain = 0.35F, .edge = 0.4F}},
    [SOUND_REFUSE] =
        {{.delay = 0, .length = 110, .from = 196, .to = 185, .gain = 0.4F, .edge = 1},
         {.delay = 130, .length = 180, .from = 147, .to = 139, .gain = 0.4F, .edge = 1}},
    [SOUND_GO] =
        {{.delay = 0, .length = 220, .from = 1047, .to = 1047, .gain = 0.35F, .edge = 0.3F},
         {.delay = 0, .length = 220, .from = 523, .to = 523, .gain = 0.2F, .edge = 0.3F}},
    [SOUND_CATCH] =
        {{.delay = 0, .length = 170, .from = 262, .to = 262, .gain = 0.5F, .edge = 0.35F},
         {.delay = 40, .length = 120, .from = 524, .to = 524, .gain = 0.2F, .edge = 0}},
    [SOUND_REVERSE] =
        {{.delay = 0, .length = 60, .from = 520, .to = 220, .gain = 0.3F, .edge = 0.2F},
         {.delay = 55, .length = 70, .from = 220, .to = 520, .gain = 0.3F, .edge = 0.2F}},
    [SOUND_NEAR_MISS] =
        {{.delay = 0, .length = 90, .from = 2200, .to = 1100, .gain = 0.14F, .edge = 0}},
    [SOUND_RAIL] = {{.delay = 0, .length = 140, .from = 165, .to = 150, .gain = 0.35F, .edge = 1}},
    [SOUND_HIT] = {{.delay = 0, .length = 550, .from = 330, .to = 50, .gain = 0.45F, .edge = 1},
                   {.delay = 0, .length = 400, .from = 233, .to = 44, .gain = 0.3F, .edge = 1}},
    [SOUND_FANFARE] =
        {{.delay = 0, .length = 130, .from = 392, .to = 392, .gain = 0.28F, .edge = 0.6F},
         {.delay = 130, .length = 130, .from = 523, .to = 523, .gain = 0.28F, .edge = 0.6F},
         {.delay = 260, .length = 130, .from = 659, .to = 659, .gain = 0.28F, .edge = 0.6F},
         {.delay = 390, .length = 260, .from = 784, .to = 784, .gain = 0.28F, .edge = 0.6F},
         {.delay = 650, .length = 130, .from = 659, .to = 659, .gain = 0.28F, .edge = 0.6F},
         {.delay = 780, .length = 900, .from = 1047, .to = 1047, .gain = 0.28F, .edge = 0.6F},
         {.delay = 780, .length = 900, .from = 784, .to = 784, .gain = 0.28F, .edge = 0.6F},
         {.delay = 780, .length = 900, .from = 523, .to = 523, .gain = 0.28F, .edge = 0.6F}},
    [SOUND_TOP_TEN] =
        {{.delay = 0, .length = 110, .from = 784, .to = 784, .gain = 0.25F, .edge = 0.3F},
         {.delay = 150, .length = 110, .from = 988, .to = 988, .gain = 0.25F, .edge = 0.3F},
         {.delay = 240, .length = 260, .from = 1175, .to = 1175, .gain = 0.25F, .edge = 0.3F}},
    [SOUND_PASS] =
        {{.delay = 0, .length = 80, .from = 880, .to = 880, .gain = 0.2F, .edge = 0.2F},
         {.delay = 130, .length = 160, .from = 1319, .to = 1319, .gain = 0.2F, .edge = 0.2F}},
    [SOUND_TENTH] =
        {{.delay = 0, .length = 300, .from = 1568, .to = 1568, .gain = 0.2F, .edge = 0.1F},
         {.delay = 140, .length = 300, .from = 2093, .to = 2093, .gain = 0.2F, .edge = 0.1F}},
    [SOUND_STREAK] =
        {{.delay = 0, .length = 110, .from = 392, .to = 392, .gain = 0.2F, .edge = 0.5F},
         {.delay = 130, .length = 150, .from = 523, .to = 523, .gain = 0.2F, .edge = 0.5F}},
    [SOUND_BEAT] = {{.delay = 0, .length = 90, .from = 170, .to = 70, .gain = 0.3F, .edge = 0.5F}},
    [SOUND_SETBACK] =
        {{.delay = 0, .length = 260, .from = 300, .to = 90, .gain = 0.45F, .edge = 1.0F}},
    [SOUND_COUNTDOWN] =
        {{.delay = 0, .length = 110, .from = 880, .to = 880, .gain = 0.3F, .edge = 0.7F}},
    [SOUND_TIME_UP] =
        {{.delay = 0, .length = 140, .from = 880, .to = 880, .gain = 0.3F, .edge = 0.8F},
         {.delay = 140, .length = 600, .from = 440, .to = 440, .gain = 0.3F, .edge = 0.8F},
         {.delay = 140, .length = 600, .from = 554, .to = 554, .gain = 0.3F, .edge = 0.8F}},
    [SOUND_RECORD] =
        {{.delay = 0, .length = 120, .from = 523, .to = 523, .gain = 0.3F, .edge = 0.5F},
         {.delay = 90, .length = 120, .from = 659, .to = 659, .gain = 0.3F, .edge = 0.5F},
         {.delay = 180, .length = 120, .from = 784, .to = 784, .gain = 0.3F, .edge = 0.5F},
         {.delay = 270, .length = 450, .from = 1047, .to = 1047, .gain = 0.35F, .edge = 0.5F}},
};
