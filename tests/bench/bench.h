/* What the parts of the benchmark share. */
#pragma once

#include <stdbool.h>

double bench_microseconds(void);

/* Sorts the samples, and returns the one that this share of them is below. */
double bench_quantile(double *samples, int count, double share);

/* Adds a row to the CSV file, and returns the median. */
double bench_record(const char *scene, const char *subject, double *samples, int count);

/* False if the subjects' pictures differ. Quick, it times too few frames to mean anything. */
bool bench_frames(bool quick);
void bench_effects(void);
void bench_logo(void);
void bench_ticks(void);
void bench_latency(void);
void bench_sound(void);
void bench_skill(void);
