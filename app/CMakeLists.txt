qt_add_executable(undertone-cli)
undertone_sources(undertone-cli cli)
target_link_libraries(undertone-cli PRIVATE undertone_core)

# A library, so that the tests can drive the real window.
qt_add_library(undertone_window STATIC)
undertone_sources(undertone_window gui/window)
target_include_directories(undertone_window PUBLIC gui)
target_link_libraries(undertone_window PUBLIC undertone_widgets)

qt_add_executable(undertone gui/main.cpp)
target_link_libraries(undertone PRIVATE undertone_window)
