cmake_minimum_required(VERSION 3.18...4.0)
project(cwkit LANGUAGES NONE) # C++ is enabled below, once it is known to exist

include(CheckLanguage)
check_language(CXX)
find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT CMAKE_CXX_COMPILER OR NOT Python_FOUND)
  # A failed wheel build is retried as pure Python (see pyproject.toml); an editable one is not.
  if(SKBUILD_STATE STREQUAL "editable" AND NOT "$ENV{CWKIT_REQUIRE_NATIVE}")
    return()
  endif()
  message(FATAL_ERROR "cwkit's kernels need a C++ compiler and the Python headers")
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and not every Clang comes with the scanner
enable_language(CXX)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)
add_subdirectory(plugins/designers/native/kernel design)
add_subdirectory(plugins/formats/words/kernel words)
add_subdirectory(plugins/generators/native/kernel layout)
add_subdirectory(plugins/solvers/native/kernel fill)
