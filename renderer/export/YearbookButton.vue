<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useBusy } from '@/ui/clicks';

const { seasonId } = defineProps<{ seasonId: number }>();
const { isBusy, whileBusy } = useBusy();

async function save(): Promise<void> {
  const saved = await send('answers.saveYearbook', { seasonId });
  if (saved.ok && saved.value) notify(t('answers.yearbook.saved', saved.value));
}
</script>

<template>
  <AppButton :icon="BookOpen" :aria-busy="isBusy" @click="whileBusy(save)">
    {{ t(isBusy ? 'answers.yearbook.making' : 'answers.yearbook.title') }}
  </AppButton>
</template>
