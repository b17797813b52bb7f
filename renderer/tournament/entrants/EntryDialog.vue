<!-- A whole entry at once: its people, its team name, or both. -->
<script setup lang="ts">
import { nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import type { Player } from '#club/tournaments/stored';
import { t } from '@/app/words';
import { useForm, type Form } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import HomeClubField from './HomeClubField.vue';
import PeopleField from './PeopleField.vue';
import TickList from '@/ui/TickList.vue';

interface Entry {
  name: string;
  personIds: number[];
  homeClub: string;
  categories: string[];
}

const {
  size,
  save,
  categories = [],
} = defineProps<{
  title: string;
  text?: string;
  size: number;
  asksClub?: boolean;
  categories?: readonly string[];
  save: (form: Form, entry: Entry) => Promise<{ ok: boolean }>;
}>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const nameField = useTemplateRef('nameField');
const people = shallowRef<Player[]>([]);
const name = ref('');
const homeClub = ref('');
const ticked = ref<readonly string[]>([]);

async function add(person: Player): Promise<void> {
  people.value = [...people.value, person];
  await nextTick();
  if (people.value.length === size) nameField.value?.focus();
}

async function submit(): Promise<void> {
  const { ok } = await save(form, {
    name: name.value,
    personIds: people.value.map(({ id }) => id),
    homeClub: homeClub.value,
    categories: [...ticked.value],
  });
  if (ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title
    :action="t('tournament.entry.action')"
    @submit="submit"
    @close="emit('close')"
  >
    <PeopleField :people @add="add" @remove="people = people.filter((other) => other !== $event)" />
    <TextField
      ref="nameField"
      v-model="name"
      name="name"
      :label="t('tournament.teamName.label')"
      :hint="t('tournament.entry.nameHint')"
    />
    <HomeClubField v-if="asksClub" v-model="homeClub" />
    <TickList
      v-if="categories.length > 0"
      v-model="ticked"
      name="categories"
      :label="t('entrants.details.categories')"
      :options="categories.map((value) => ({ value, label: value }))"
    />
    <p v-if="text" class="muted">{{ text }}</p>
  </FormDialog>
</template>
