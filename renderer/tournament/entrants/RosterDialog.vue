<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import type { Overview } from '#club/tournaments/views/overview';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import PeopleField from './PeopleField.vue';

const { entrant } = defineProps<{ entrant: EntrantLine; overview: Overview }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const people = shallowRef(entrant.people);
const name = ref(entrant.teamName ?? '');

async function save(): Promise<void> {
  const personIds = people.value.map(({ id }) => id);
  const input = { entrantId: entrant.id, name: name.value, personIds };
  if ((await form.send('entrants.setRoster', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('entrants.roster.title', { name: entrant.name })"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <PeopleField
      :people
      :hint="
        t('entrants.roster.hint', { squad: overview.squadSize ?? 0, count: overview.entrantSize })
      "
      @add="people = [...people, $event]"
      @remove="people = people.filter((other) => other !== $event)"
    />
    <TextField v-model="name" name="name" :label="t('tournament.teamName.label')" />
  </FormDialog>
</template>
