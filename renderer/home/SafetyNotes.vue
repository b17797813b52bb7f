<!-- Empty on an ordinary evening. -->
<script setup lang="ts">
import { Usb } from '@lucide/vue';
import type { SafetyView } from '#club/backups/safety';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { explain, formats, t } from '@/app/words';
import { choosePlace, copyNow } from '@/settings/copies';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';

defineProps<{ safety: SafetyView }>();
const app = useAppStore();
</script>

<template>
  <NoteBox v-if="safety.warnings['fuller-backup']" tone="cups">
    {{ t('home.fullerBackup', { when: formats().dateTime(safety.warnings['fuller-backup']) }) }}
    <template #actions>
      <AppButton to="/settings/backups">{{ t('backups.title') }}</AppButton>
      <AppButton variant="quiet" @click="send('backups.dismiss', { warning: 'fuller-backup' })">
        {{ t('home.keepThisFile') }}
      </AppButton>
    </template>
  </NoteBox>

  <NoteBox v-if="safety.warnings['fuller-copy']" tone="cups">
    {{ t('home.fullerCopy', { when: formats().dateTime(safety.warnings['fuller-copy']) }) }}
    <template #actions>
      <AppButton @click="send('backups.openFuller')">{{ t('home.seeCopy') }}</AppButton>
      <AppButton variant="quiet" @click="send('backups.dismiss', { warning: 'fuller-copy' })">
        {{ t('home.keepThisFile') }}
      </AppButton>
    </template>
  </NoteBox>

  <NoteBox v-if="safety.warnings.clock" tone="coins">
    {{
      t('home.clockBehind', {
        now: formats().dateTime(new Date().toISOString()),
        when: formats().dateTime(safety.warnings.clock),
      })
    }}
    <template #actions>
      <AppButton variant="quiet" @click="send('backups.dismiss', { warning: 'clock' })">
        {{ t('home.clockIsRight') }}
      </AppButton>
    </template>
  </NoteBox>

  <NoteBox v-if="safety.place && safety.place.home !== app.club?.path" class="path" tone="coins">
    {{ t('backups.second.otherFile', { file: safety.place.home }) }}
    <template #actions>
      <AppButton :icon="Usb" @click="copyNow">{{ t('backups.second.copyNow') }}</AppButton>
    </template>
  </NoteBox>
  <NoteBox
    v-else-if="safety.trouble && safety.trouble.code !== 'backups.place-absent'"
    tone="coins"
  >
    {{ t('home.copyFailed') }} {{ explain(safety.trouble) }}
    <template #actions>
      <AppButton to="/settings/backups">{{ t('backups.second.title') }}</AppButton>
    </template>
  </NoteBox>
  <NoteBox v-else-if="safety.isOverdue" tone="coins">
    {{ t(safety.place ? 'home.overduePlugIn' : 'home.overdueChoose') }}
    <template #actions>
      <AppButton :icon="Usb" @click="safety.place ? copyNow() : choosePlace()">
        {{ t(safety.place ? 'backups.second.copyNow' : 'backups.second.choose') }}
      </AppButton>
    </template>
  </NoteBox>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
