import { GCProfiler, getHeapStatistics } from "node:v8";

const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
const old = ({ heapSpaceStatistics }) =>
  heapSpaceStatistics.find(({ spaceName }) => spaceName === "old_space").spaceUsedSize;

/**
 * Starts counting. The function that it returns gives the bytes that have been allocated on the heap since, and the bytes
 * that were promoted to the old generation. A rise in those means that something keeps finished requests alive.
 */
export function countAllocations() {
  const profiler = new GCProfiler();
  const usedAtStart = getHeapStatistics().used_heap_size;
  profiler.start();
  return () => {
    const left = getHeapStatistics().used_heap_size - usedAtStart;
    const collections = profiler.stop().statistics;
    const scavenges = collections.filter(({ gcType }) => gcType === "Scavenge");
    return {
      allocated: collections.reduce((sum, gc) => sum + used(gc.beforeGC) - used(gc.afterGC), left),
      promoted: scavenges.reduce((sum, gc) => sum + old(gc.afterGC) - old(gc.beforeGC), 0),
    };
  };
}
