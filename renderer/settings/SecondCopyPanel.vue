<script setup lang="ts">
import { Usb } from '@lucide/vue';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useBusy } from '@/ui/clicks';
import NoteBox from '@/ui/NoteBox.vue';
import { choosePlace, copyNow, lastCopyOf } from './copies';

const app = useAppStore();
const { data: safety } = liveQuery('backups.safety');
const { isBusy: isCopying, whileBusy } = useBusy();
</script>

<template>
  <section v-if="safety" class="paper stack" :aria-busy="isCopying">
    <h2>{{ t('backups.second.title') }}</h2>
    <p v-if="!safety.place">{{ t('backups.second.invitation') }}</p>
    <p v-else class="path">{{ t('backups.second.goesTo', { folder: safety.place.folder }) }}</p>
    <p>
      <strong>{{ isCopying ? t('backups.second.copying') : lastCopyOf(safety) }}</strong>
    </p>
    <NoteBox v-if="safety.place && safety.place.home !== app.club?.path" class="path" tone="coins">
      {{ t('backups.second.otherFile', { file: safety.place.home }) }}
    </NoteBox>
    <NoteBox v-else-if="safety.trouble" tone="coins">{{ explain(safety.trouble) }}</NoteBox>

    <div v-if="safety.place" class="row">
      <AppButton variant="primary" :icon="Usb" @click="whileBusy(copyNow)">
        {{ t('backups.second.copyNow') }}
      </AppButton>
      <AppButton @click="whileBusy(choosePlace)">{{ t('backups.second.change') }}</AppButton>
      <AppButton @click="send('backups.stopCopying')">{{ t('backups.second.stop') }}</AppButton>
    </div>
    <div v-else class="row">
      <AppButton variant="primary" :icon="Usb" @click="whileBusy(choosePlace)">
        {{ t('backups.second.choose') }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
