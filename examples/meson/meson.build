# An OpenCL program in C that finds ocl2spv and its C API with pkg-config.
#
#   [PKG_CONFIG_PATH=PREFIX/lib/pkgconfig] meson setup build && meson compile -C build
project('saxpy', 'c', default_options: ['c_std=c2x', 'warning_level=2'])

ocl2spv_dependency = dependency('ocl2spv')
ocl2spv = find_program(ocl2spv_dependency.get_variable('ocl2spv'))

# The depfile rebuilds the header when a file that the kernel includes changes.
saxpy_header = custom_target('saxpy.h',
  input: '../kernels/saxpy.cl',
  output: 'saxpy.h',
  depfile: 'saxpy.h.d',
  command: [ocl2spv, '--target-env=opencl3.0', '--emit-c=saxpy', '@INPUT@',
            '-o', '@OUTPUT@', '-MF', '@DEPFILE@'])

executable('saxpy', 'saxpy.c', saxpy_header,
  dependencies: [ocl2spv_dependency, dependency('OpenCL')])
