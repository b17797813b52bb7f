<!-- Lets an entrant off a round that is still to be paired, or takes that back. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { OpenRound } from '#club/tournaments/arranging';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import SelectField from '@/ui/SelectField.vue';
import { openRoundName } from '../wording';

const { entrant } = defineProps<{ entrant: EntrantLine }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const { data: rounds } = liveQuery('tournaments.openRounds', () => ({ entrantId: entrant.id }));
const index = ref(0);
const chosen = computed(() => rounds.value?.[index.value]);
const kind = ref<OpenRound['kind']>(null);

const options = computed(() =>
  (rounds.value ?? []).map((round, value) => ({ value, label: openRoundName(round) })),
);
const kinds = computed(() =>
  (['excused', 'bye', null] as const).map((value) => ({
    value,
    label: t(`formats.arrange.kinds.${value ?? 'plays'}`),
    hint: t(`formats.arrange.hints.${value ?? 'plays'}`),
    disabled: chosen.value?.paired && value !== null && value !== chosen.value.kind,
  })),
);

watch(chosen, (round) => (kind.value = round?.kind ?? 'excused'), { immediate: true });

async function save(): Promise<void> {
  if (!chosen.value || chosen.value.kind === kind.value) return emit('close');
  const { stage, round } = chosen.value;
  const input = { entrantId: entrant.id, stage, round, kind: kind.value };
  if ((await form.send('tournaments.arrangeRound', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    v-if="rounds"
    :form
    :title="t('formats.arrange.title', { name: entrant.name })"
    :action="t('tournament.record')"
    @submit="save"
    @close="emit('close')"
  >
    <template v-if="chosen">
      <SelectField v-model="index" name="round" :label="t('tournament.round.label')" :options />
      <ChoiceField v-model="kind" :label="t('formats.arrange.what')" :options="kinds" />
    </template>
    <p v-else>{{ t('formats.arrange.none') }}</p>
  </FormDialog>
</template>
