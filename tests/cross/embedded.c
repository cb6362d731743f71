/* A file that is embedded as the fonts are is whole, in position-independent code. */
#include <catchcourt/util/embed.h>

#include <stdio.h>
#include <sys/stat.h>

EMBED(source, __FILE__);

int main(void)
{
    struct stat file;
    printf("%td bytes embedded\n", source_end - source_start);
    return stat(__FILE__, &file) != 0 || file.st_size != source_end - source_start;
}
