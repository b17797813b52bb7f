<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { ref } from 'vue';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';

const { seasonId } = defineProps<{ seasonId: number }>();
const isBusy = ref(false);

async function save(): Promise<void> {
  if (isBusy.value) return;
  isBusy.value = true;
  const saved = await send('answers.saveYearbook', { seasonId });
  isBusy.value = false;
  if (saved.ok && saved.value) notify(t('answers.yearbook.saved', saved.value));
}
</script>

<template>
  <AppButton :icon="BookOpen" :aria-busy="isBusy" @click="save">
    {{ t(isBusy ? 'answers.yearbook.making' : 'answers.yearbook.title') }}
  </AppButton>
</template>
