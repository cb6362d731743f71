sources = files('decimal.c', 'text.c')
libraries = [math, dependency('libutf8proc')]
