foreach parser : ['board', 'piles', 'jumps', 'transcript', 'saved']
  executable(
    'fuzz-' + parser,
    'entry.c',
    'targets.c',
    c_args: '-DTARGET=fuzz_' + parser,
    link_args: '-fsanitize=fuzzer',
    dependencies: internals,
  )
endforeach
