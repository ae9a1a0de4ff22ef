// Stands in for libcuda.so.1. It calls two arrays of its own device and managed memory.

#include <stdint.h>
#include <stdio.h>

char device_memory[4096], managed_memory[4096];

int cuPointerGetAttributes(unsigned count, const int* names, void** values, uintptr_t pointer) {
  const int managed = pointer - (uintptr_t)managed_memory < sizeof managed_memory;
  const int device = managed || pointer - (uintptr_t)device_memory < sizeof device_memory;
  for (unsigned each = 0; each < count; ++each) {
    if (names[each] == 2) *(unsigned*)values[each] = device ? 2 : 0;
    if (names[each] == 8) *(unsigned*)values[each] = managed;
    if (names[each] == 9) *(int*)values[each] = device ? 1 : -2;
  }
  return 0;
}

int cuDeviceGet(int* device, int ordinal) {
  *device = ordinal;
  return 0;
}

int cuDeviceGetPCIBusId(char* text, int length, int device) {
  snprintf(text, length, "0000:%02X:00.0", 0x3A + device);
  return 0;
}
