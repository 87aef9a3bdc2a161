# ocl_add_spirv(<name> SOURCES <file>...
#               [OUTPUT <file>] [EMBED] [REFLECT <file>]
#               [INCLUDE_DIRECTORIES <directory>...] [DEFINITIONS <macro>...]
#               [OPTIONS <option of ocl2spv>...])
#
# Adds the target <name>, which links the sources into one module, <name>.spv,
# and does so again when a source or one of its headers changes.
#
# With EMBED the output is a C header, <name>.h, with the array <name> and its
# size in bytes, <name>_size. A target that links <name> can include it.
#
# The target's property OCL_SPIRV_FILE is the path of the output.

include_guard(GLOBAL)
# The function keeps these policies, on which depfiles and the interface
# library depend, whatever its caller's are.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(ocl_add_spirv name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "OUTPUT;REFLECT"
    "SOURCES;INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS")
  if(NOT TARGET OCLLower::ocl2spv)
    message(FATAL_ERROR "ocl_add_spirv needs ocl2spv: build OCLLower for "
      "LLVM 22 with OCLLOWER_BUILD_TOOLS=ON")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ocl_add_spirv: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SOURCES)
    message(FATAL_ERROR "ocl_add_spirv: ${name} has no SOURCES")
  endif()

  set(options ${arg_OPTIONS})
  list(TRANSFORM arg_DEFINITIONS PREPEND -D)
  list(APPEND options ${arg_DEFINITIONS})
  foreach(directory IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH directory)
    list(APPEND options "-I${directory}")
  endforeach()
  set(sources)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    list(APPEND sources "${source}")
  endforeach()

  set(output ${name}.spv)
  if(arg_EMBED)
    string(MAKE_C_IDENTIFIER ${name} array)
    list(APPEND options --emit-c=${array})
    set(output ${name}.h)
  endif()
  if(DEFINED arg_OUTPUT)
    set(output "${arg_OUTPUT}")
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET output PARENT_PATH output_directory)
  set(outputs "${output}")
  set(directories "${output_directory}")
  if(DEFINED arg_REFLECT)
    cmake_path(ABSOLUTE_PATH arg_REFLECT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(GET arg_REFLECT PARENT_PATH directory)
    list(APPEND options "--reflect=${arg_REFLECT}")
    list(APPEND outputs "${arg_REFLECT}")
    list(APPEND directories "${directory}")
  endif()

  add_custom_command(OUTPUT ${outputs}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${directories}
    COMMAND OCLLower::ocl2spv ${options} ${sources} -o "${output}" -MF "${output}.d"
    DEPENDS OCLLower::ocl2spv ${sources}
    DEPFILE "${output}.d"
    COMMENT "Building SPIR-V module ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)

  add_custom_target(${name}-spirv ALL DEPENDS ${outputs})
  # A source makes the library a target that can be built by its name.
  add_library(${name} INTERFACE ${CMAKE_CURRENT_LIST_FILE})
  add_dependencies(${name} ${name}-spirv)
  set_target_properties(${name} PROPERTIES OCL_SPIRV_FILE "${output}")
  if(arg_EMBED)
    target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${output_directory}>")
  endif()
endfunction()

cmake_policy(POP)
