<!-- At a `zoom` of 1 the whole picture fits. Dragging moves it, and Ctrl with the wheel zooms. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { turnedSize } from '#engine/pictures/vocabulary';
import { t } from '@/app/words';
import type { ShownPicture } from './shelves';

const { picture, zoom } = defineProps<{ picture: ShownPicture; zoom: number }>();
const emit = defineEmits<{ zoom: [steps: number] }>();

const frame = useTemplateRef('frame');
const isAbsent = ref(false);

const style = computed(() => {
  const { width, height } = turnedSize(picture);
  return {
    '--shape': width / height,
    '--zoom': zoom,
    '--turns': picture.turns,
    '--unturned': picture.width / width,
  };
});

// What is in the middle stays there.
watch(
  () => zoom,
  async () => {
    const view = frame.value;
    if (!view) return;
    const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    await nextTick();
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
  },
);

function drag({ buttons, movementX, movementY }: PointerEvent): void {
  if (buttons === 1) frame.value?.scrollBy(-movementX, -movementY);
}
</script>

<template>
  <div
    ref="frame"
    class="frame"
    tabindex="0"
    role="region"
    :aria-label="t('pictures.picture')"
    @wheel.ctrl.prevent="emit('zoom', -$event.deltaY / 100)"
  >
    <p v-if="isAbsent" class="paper">{{ t('pictures.absent') }}</p>
    <div v-else class="box" :class="{ zoomed: zoom > 1 }" :style @pointermove="drag">
      <img
        :src="picture.address"
        :alt="picture.caption || t('pictures.picture')"
        draggable="false"
        @error="isAbsent = true"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--baize-deep);
  container-type: size;
}

.frame > * {
  margin: auto;
}

.box {
  position: relative;
  flex: none;
  width: calc(min(100cqw, 100cqh * var(--shape)) * var(--zoom));
  overflow: clip;
  aspect-ratio: var(--shape);
  user-select: none;
}

.zoomed {
  cursor: grab;
}

img {
  position: absolute;
  top: 50%;
  left: 50%;
  width: calc(100% * var(--unturned));
  translate: -50% -50%;
  rotate: calc(var(--turns) * 90deg);
}
</style>
