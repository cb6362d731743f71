#include "subject.h"

#include "bench.h"

void subject_time(const struct subject *subject, struct stage *stage,
                  void (*prepare)(struct cabinet *cabinet, int frame), int warm_frames,
                  int timed_frames, double *samples)
{
    struct surface buffers[2];
    for (int i = 0; i < 2; i++)
        surface_init(&buffers[i], PIXELS_XRGB8888, stage->layout->width, stage->layout->height);
    subject->start(stage, 0);
    for (int frame = -warm_frames; frame < timed_frames; frame++) {
        stage_advance(stage);
        if (prepare)
            prepare(stage->cabinet, stage->frame);
        double start = bench_microseconds();
        subject->draw(stage, &buffers[frame & 1]);
        samples[MAX(frame, 0)] = bench_microseconds() - start;
    }
    subject->stop();
    for (int i = 0; i < 2; i++)
        surface_finish(&buffers[i]);
}
