<!-- Takes the files that are dropped anywhere on the window, and says how that went. -->
<script setup lang="ts">
import { ImagePlus } from '@lucide/vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import { onFileDrop } from '@/ui/window-events';
import type { Album } from './album';

const { album } = defineProps<{ album: Album; invitation: string }>();
const isDragging = onFileDrop((files) => album.add(files));
</script>

<template>
  <Teleport v-if="isDragging || album.reading" to="body">
    <div v-if="isDragging" class="veil">
      <p class="paper row"><ImagePlus aria-hidden="true" />{{ invitation }}</p>
    </div>
    <p v-else class="paper reading" role="status">
      {{ t('pictures.reading', { name: album.reading ?? '' }) }}
    </p>
  </Teleport>
  <AppDialog
    v-if="album.refusals.length > 0"
    :title="t('pictures.refused', { count: album.refusals.length })"
    @close="album.dismiss"
  >
    <ul class="stack tight">
      <li v-for="(refusal, index) in album.refusals" :key="index">{{ refusal }}</li>
    </ul>
    <template #buttons>
      <AppButton variant="primary" @click="album.dismiss">{{ t('app.close') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 0;
  z-index: var(--layer-notice);
  display: grid;
  place-items: center;
  outline: 4px dashed var(--gold);
  outline-offset: -20px;
  background: var(--backdrop);
  font-size: var(--text-xl);
  pointer-events: none;
}

.reading {
  position: fixed;
  right: var(--space-5);
  bottom: var(--space-5);
  z-index: var(--layer-notice);
  max-width: 50%;
  box-shadow: var(--shadow-raised);
}
</style>
