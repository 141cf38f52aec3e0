# NOMINSIZE optimises for speed. LTO lets the annealer inline the board's small methods.
nanobind_add_module(layout_kernel NOMINSIZE LTO
  annealer.cpp board.cpp budget.cpp initial_layout.cpp layout.cpp module.cpp pieces.cpp ruin.cpp
  scan.cpp schedule.cpp search.cpp words.cpp worker.cpp)
target_compile_features(layout_kernel PRIVATE cxx_std_20)
target_include_directories(layout_kernel PRIVATE ../../../kernel_support)
target_link_libraries(layout_kernel PRIVATE Threads::Threads)
set_target_properties(layout_kernel PROPERTIES OUTPUT_NAME _kernel)
install(TARGETS layout_kernel LIBRARY DESTINATION cwkit_plugins/generators/native)
