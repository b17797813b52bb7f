<!-- A whole entry at once: its people, its team name, or both. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import type { Person } from '#club/members/people';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import { useForm, type Form } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';

const { size, save } = defineProps<{
  title: string;
  text?: string;
  size: number;
  save: (form: Form, entry: { name: string; personIds: number[] }) => Promise<{ ok: boolean }>;
}>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const nameField = useTemplateRef('nameField');
const people = shallowRef<Person[]>([]);
const name = ref('');

async function add(person: Person): Promise<void> {
  people.value = [...people.value, person];
  await nextTick();
  if (people.value.length === size) nameField.value?.focus();
}

async function submit(): Promise<void> {
  const entry = { name: name.value, personIds: people.value.map(({ id }) => id) };
  if ((await save(form, entry)).ok) emit('close');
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
    <PersonPicker
      name="people"
      :label="t('tournament.entry.people')"
      :exclude="people.map(({ id }) => id)"
      several
      @pick="add"
    />
    <div v-if="people.length > 0" class="row">
      <AppButton
        v-for="person in people"
        :key="person.id"
        :aria-label="t('tournament.entrants.remove', { name: person.name })"
        @click="people = people.filter((other) => other !== person)"
      >
        {{ person.name }}<X aria-hidden="true" />
      </AppButton>
    </div>
    <TextField
      ref="nameField"
      v-model="name"
      name="name"
      :label="t('tournament.teamName.label')"
      :hint="t('tournament.entry.nameHint')"
    />
    <p v-if="text" class="muted">{{ text }}</p>
  </FormDialog>
</template>
