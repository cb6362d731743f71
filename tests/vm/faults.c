/*
 * Preloaded into the daemon, to make the faults that QEMU cannot. Each is on while a file of its
 * name is in /run/faults; everything else goes through to the real libdrm and kernel. What it sees
 * goes to stderr, in lines that start with "fake:".
 */
#include <dlfcn.h>
#include <drm_fourcc.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

enum { CLIPS_PROPERTY = 0x7fff0000, PADDING_PIXELS = 10 };

static atomic_int commits;
static bool link_retrained;

/* A display that, like one on USB, takes only the pixels that the clips name. */
static struct {
    struct {
        uint32_t id;
        const uint8_t *pixels;
    } framebuffers[2];
    int next, pitch, size;
    const uint8_t *flipped;
    uint8_t *shown;
    struct drm_mode_rect clips[1024];
    int blob_count, clip_count, clipped_frames;
} remote;

static bool on(const char *fault)
{
    char path[64];
    snprintf(path, sizeof path, "/run/faults/%s", fault);
    return access(path, F_OK) == 0;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    if (capability == DRM_CLIENT_CAP_ATOMIC && on("legacy"))
        return -(errno = EOPNOTSUPP);
    return REAL(drmSetClientCap)(fd, capability, value);
}

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bpp, uint32_t flags,
                            uint32_t *handle, uint32_t *pitch, uint64_t *size)
{
    width += on("padded") ? PADDING_PIXELS : 0;
    return REAL(drmModeCreateDumbBuffer)(fd, width, height, bpp, flags, handle, pitch, size);
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t plane_id)
{
    drmModePlanePtr plane = REAL(drmModeGetPlane)(fd, plane_id);
    for (uint32_t i = 0; plane && i < plane->count_formats; i++) {
        if (plane->formats[i] == DRM_FORMAT_XRGB8888 && on("rgb565"))
            plane->formats[i] = DRM_FORMAT_INVALID;
    }
    return plane;
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t propertyId)
{
    if (propertyId != CLIPS_PROPERTY)
        return REAL(drmModeGetProperty)(fd, propertyId);
    drmModePropertyPtr property = calloc(1, sizeof *property);
    snprintf(property->name, sizeof property->name, "FB_DAMAGE_CLIPS");
    return property;
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                      uint32_t object_type)
{
    drmModeObjectPropertiesPtr all = REAL(drmModeObjectGetProperties)(fd, object_id, object_type);
    link_retrained &= on("bad-link");
    for (uint32_t i = 0; all && i < all->count_props; i++) {
        drmModePropertyPtr property = drmModeGetProperty(fd, all->props[i]);
        if (strcmp(property->name, "link-status") == 0 && on("bad-link") && !link_retrained)
            all->prop_values[i] = DRM_MODE_LINK_STATUS_BAD;
        /* It takes the place of a plane property that the daemon has no use for. */
        if (strcmp(property->name, "IN_FENCE_FD") == 0 && on("clips"))
            all->props[i] = CLIPS_PROPERTY;
        drmModeFreeProperty(property);
    }
    return all;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
                  const uint32_t bo_handles[4], const uint32_t pitches[4],
                  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags)
{
    int result = REAL(drmModeAddFB2)(fd, width, height, pixel_format, bo_handles, pitches, offsets,
                                     buf_id, flags);
    uint64_t offset;
    if (result != 0 || !on("clips") || drmModeMapDumbBuffer(fd, bo_handles[0], &offset) != 0)
        return result;
    remote.pitch = (int)pitches[0];
    remote.size = (int)(pitches[0] * height);
    free(remote.shown);
    remote.shown = malloc(remote.size);
    remote.framebuffers[remote.next].id = *buf_id;
    remote.framebuffers[remote.next].pixels =
        mmap(NULL, remote.size, PROT_READ, MAP_SHARED, fd, (off_t)offset);
    remote.next = !remote.next;
    return result;
}

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
    remote.blob_count = (int)(size / sizeof *remote.clips);
    memcpy(remote.clips, data, size < sizeof remote.clips ? size : sizeof remote.clips);
    return REAL(drmModeCreatePropertyBlob)(fd, data, size, id);
}

int drmModeAtomicAddProperty(drmModeAtomicReqPtr req, uint32_t object_id, uint32_t property_id,
                             uint64_t value)
{
    if (property_id == CLIPS_PROPERTY) {
        remote.clip_count = remote.blob_count;
        return 0;
    }
    for (int i = 0; i < 2 && remote.shown; i++) {
        if (value == remote.framebuffers[i].id)
            remote.flipped = remote.framebuffers[i].pixels;
    }
    return REAL(drmModeAtomicAddProperty)(req, object_id, property_id, value);
}

static void send_to_remote(void)
{
    if (remote.clip_count == 0)
        memcpy(remote.shown, remote.flipped, remote.size);
    for (const struct drm_mode_rect *clip = remote.clips; clip < remote.clips + remote.clip_count;
         clip++) {
        for (int y = clip->y1; y < clip->y2; y++) {
            int start = y * remote.pitch + 4 * clip->x1;
            memcpy(remote.shown + start, remote.flipped + start, 4 * (clip->x2 - clip->x1));
        }
    }
    if (memcmp(remote.shown, remote.flipped, remote.size) != 0)
        fputs("fake: the clips missed some pixels\n", stderr);
    if (remote.clip_count > 0 && ++remote.clipped_frames % 100 == 0)
        fprintf(stderr, "fake: %d frames came with clips\n", remote.clipped_frames);
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr req, uint32_t flags, void *user_data)
{
    int result = -EBUSY;
    if (on("lost-flips"))
        flags &= ~DRM_MODE_PAGE_FLIP_EVENT;
    if (!(flags & DRM_MODE_ATOMIC_NONBLOCK) || !on("busy"))
        result = REAL(drmModeAtomicCommit)(fd, req, flags, user_data);

    if (result == 0 && remote.flipped)
        send_to_remote();
    remote.clip_count = 0;
    if (result == 0 && flags & DRM_MODE_ATOMIC_ALLOW_MODESET && on("bad-link")) {
        link_retrained = true;
        fputs("fake: the link is retrained\n", stderr);
    }
    if (on("count"))
        fputs("fake: commit\n", stderr);
    commits += result == 0;
    return result;
}

/* As the kernel's does, when a flip is really stuck. */
int close(int fd)
{
    if (on("slow-close") && drmGetNodeTypeFromFd(fd) == DRM_NODE_PRIMARY)
        sleep(30);
    return REAL(close)(fd);
}

int fsync(int fd)
{
    if (on("slow-fsync")) {
        int before = commits;
        sleep(5);
        fprintf(stderr, "fake: %d frames during an fsync\n", commits - before);
    }
    return REAL(fsync)(fd);
}
