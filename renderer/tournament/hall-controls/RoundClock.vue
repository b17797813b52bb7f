<!-- The round's clock at the desk: one button, which shows the time left once it is running. -->
<script setup lang="ts">
import { Pause, Play, Plus, RotateCcw, Timer } from '@lucide/vue';
import { computed, ref } from 'vue';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import type { MenuAction } from '@/ui/vocabulary';
import { useClock } from './clock';

const { tournamentId } = defineProps<{ tournamentId: number }>();

const EXTRA_MINUTES = 5;

const clock = useClock(() => tournamentId);
const form = useForm();
const isAsking = ref(false);
const minutes = ref<number | null>(null);

function ask(): void {
  minutes.value = clock.value?.minutes ?? null;
  isAsking.value = true;
}

async function start(): Promise<void> {
  const started = await form.send('clock.start', { tournamentId, minutes: minutes.value ?? 0 });
  if (started.ok) isAsking.value = false;
}

const label = computed(() => {
  const { state, text = '' } = clock.value ?? {};
  return state === 'paused' ? `${text} · ${t('hall.paused')}` : text;
});

const actions = computed((): (MenuAction | false)[] => [
  clock.value?.state === 'running' && {
    label: t('hall.pause'),
    icon: Pause,
    run: () => send('clock.pause', { tournamentId }),
  },
  clock.value?.state === 'paused' && {
    label: t('hall.resume'),
    icon: Play,
    run: () => send('clock.resume', { tournamentId }),
  },
  {
    label: t('hall.extend', { minutes: EXTRA_MINUTES }),
    icon: Plus,
    run: () => send('clock.extend', { tournamentId, minutes: EXTRA_MINUTES }),
  },
  { label: t('hall.startAgain'), icon: Timer, run: ask },
  { label: t('hall.reset'), icon: RotateCcw, run: () => send('clock.reset', { tournamentId }) },
]);
</script>

<template>
  <AppButton v-if="!clock || clock.state === 'idle'" :icon="Timer" @click="ask">
    {{ t('hall.clock') }}
  </AppButton>
  <ActionMenu v-else :label :icon="Timer" :actions />
  <FormDialog
    v-if="isAsking"
    :title="t('hall.roundClock')"
    :form
    :action="t('hall.start')"
    @submit="start"
    @close="isAsking = false"
  >
    <NumberField
      v-model="minutes"
      name="minutes"
      :label="t('hall.minutes')"
      :hint="t('hall.clockHint')"
      :min="1"
    />
  </FormDialog>
</template>
