/* Usage: bench FILE.csv, to print median times and save them; or bench --check, to compare only
 * the subjects' pictures. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static FILE *csv;

double bench_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_quantile(double *samples, int count, double share)
{
    qsort(samples, count, sizeof *samples, compare);
    return samples[(int)(count * share)];
}

double bench_record(const char *scene, const char *subject, double *samples, int count)
{
    double median = bench_quantile(samples, count, 0.5);
    if (csv)
        fprintf(csv, "%s,%s,%.2f\n", scene, subject, median);
    return median;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--check") == 0)
        return !bench_frames(true);
    if (argc != 2 || !(csv = fopen(argv[1], "we"))) {
        fputs("Usage: bench FILE.csv | --check\n", stderr);
        return 2;
    }
    fputs("scene,subject,microseconds\n", csv);
    bool same = bench_frames(false);
    bench_effects();
    bench_logo();
    bench_ticks();
    bench_latency();
    bench_sound();
    bench_skill();
    return fclose(csv) != 0 || !same;
}
