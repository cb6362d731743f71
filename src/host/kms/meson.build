sources = files(
  'kms_atomic.c', 'kms_card.c', 'kms_choice.c', 'kms_legacy.c', 'kms_property.c', 'kms_route.c',
  'kms_survey.c',
)
libraries = [dependency('libdrm', version: '>= 2.4.114', include_type: 'system')]
