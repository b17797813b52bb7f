<script setup lang="ts">
import { ref } from 'vue';
import type { RoundView } from '#club/tournaments/views/round';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import SelectField from '@/ui/SelectField.vue';

const { round } = defineProps<{ round: RoundView }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();

const options = [
  ...round.matches.flatMap(({ table, sides }) =>
    sides
      .flatMap((side) => side.entrants)
      .map(({ id, name }) => ({
        value: id,
        label: table ? `${t('tournament.table', { number: table })}: ${name}` : name,
      })),
  ),
  ...round.idle.map(({ kind, entrant }) => ({
    value: entrant.id,
    label: `${t(`tournament.idle.${round.inBracket ? 'through' : kind}`)}: ${entrant.name}`,
  })),
];
const first = ref(options[0]?.value ?? 0);
const second = ref(options.at(-1)?.value ?? 0);

async function swap(): Promise<void> {
  const input = { roundId: round.id, first: first.value, second: second.value };
  if ((await form.send('tournaments.swap', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.swap.title')"
    :action="t('tournament.swap.action')"
    @submit="swap"
    @close="emit('close')"
  >
    <SelectField v-model="first" name="first" :label="t('tournament.swap.first')" :options />
    <SelectField v-model="second" name="second" :label="t('tournament.swap.second')" :options />
    <p class="muted">{{ t('tournament.swap.hint') }}</p>
  </FormDialog>
</template>
