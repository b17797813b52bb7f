<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OutputOf } from '#api/commands';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useBusy } from '@/ui/clicks';
import NoteBox from '@/ui/NoteBox.vue';

const { isBusy, whileBusy } = useBusy();
const found = shallowRef<OutputOf<'club.check'>>();

async function check(): Promise<void> {
  found.value = undefined;
  const outcome = await send('club.check');
  if (outcome.ok) found.value = outcome.value;
}

async function rebuild(): Promise<void> {
  if (!(await send('club.rebuildCaches')).ok) return;
  notify(t('settings.check.rebuilt'));
  await whileBusy(check);
}
</script>

<template>
  <section class="paper stack" :aria-busy="isBusy">
    <h2>{{ t('settings.check.title') }}</h2>
    <p>{{ t('settings.check.explanation') }}</p>
    <NoteBox v-for="fault in found?.faults" :key="fault.code" tone="coins">
      {{ explain(fault) }}
    </NoteBox>
    <div class="row">
      <AppButton v-if="found?.hasStaleCaches" variant="primary" @click="rebuild">
        {{ t('settings.check.rebuild') }}
      </AppButton>
      <AppButton @click="whileBusy(check)">{{ t('settings.check.start') }}</AppButton>
      <strong role="status">
        <template v-if="isBusy">{{ t('settings.check.running') }}</template>
        <template v-else-if="found?.faults.length === 0">{{ t('settings.check.sound') }}</template>
      </strong>
    </div>
  </section>
</template>
