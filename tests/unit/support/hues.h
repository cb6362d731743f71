/* What the default theme must look like. */
#pragma once

#define YELLOW 0xffffcc00U
#define RED 0xffcc0000U
#define BLUE 0xff0a4fd6U
#define GREY 0xff333333U
#define INK 0xff191919U
#define BLACK 0xff000000U
#define CREAM 0xfffff7e0U
