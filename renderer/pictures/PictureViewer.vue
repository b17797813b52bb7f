<!-- The picture that an album shows, with its tools. The slot stands at their far end. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, RotateCw, ZoomIn, ZoomOut } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import type { Album } from './album';
import type { ShownPicture } from './shelves';
import ZoomedPicture from './ZoomedPicture.vue';

const ZOOM = { step: 1.5, most: 8 };

const { album, picture } = defineProps<{ album: Album; picture: ShownPicture }>();
const zoom = ref(1);
const count = computed(() => album.pictures?.length ?? 0);

watch(
  () => picture.id,
  () => (zoom.value = 1),
);

function zoomBy(steps: number): void {
  zoom.value = Math.min(ZOOM.most, Math.max(1, zoom.value * ZOOM.step ** steps));
}

function leaf(by: number): void {
  album.show((album.position + by + count.value) % count.value);
}
</script>

<template>
  <div class="viewer stack tight">
    <!-- A click on a tool leaves the cursor in the field that is being typed in. -->
    <div class="tools row">
      <div class="tools row" @mousedown.prevent>
        <AppButton :icon="ZoomIn" :label="t('pictures.zoomIn')" @click="zoomBy(1)" />
        <AppButton :icon="ZoomOut" :label="t('pictures.zoomOut')" @click="zoomBy(-1)" />
        <AppButton :icon="RotateCw" :label="t('pictures.turn')" @click="album.turn" />
      </div>
      <div class="tools row leaves" @mousedown.prevent>
        <template v-if="count > 1">
          <AppButton
            variant="quiet"
            :icon="ChevronLeft"
            :label="t('pictures.previous')"
            @click="leaf(-1)"
          />
          <span>{{ album.position + 1 }}/{{ count }}</span>
          <AppButton
            variant="quiet"
            :icon="ChevronRight"
            :label="t('pictures.next')"
            @click="leaf(1)"
          />
        </template>
      </div>
      <slot />
    </div>
    <ZoomedPicture :key="picture.id" class="picture" :picture :zoom @zoom="zoomBy" />
  </div>
</template>

<style scoped>
.tools {
  gap: var(--space-1);
}

.leaves {
  flex: 1 0 auto;
  justify-content: center;
  gap: 0;
}

.picture {
  flex: 1;
  min-height: 14rem;
}
</style>
