<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue';
import { computed, ref, useTemplateRef, type ComponentPublicInstance } from 'vue';
import { useRouter } from 'vue-router';
import type { Person } from '#club/members/people';
import { matchesSearch } from '#engine/text';
import { notify } from '@/app/notices';
import { formats, t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { useForm } from '@/ui/form';
import LongList from '@/ui/LongList.vue';
import TextField from '@/ui/TextField.vue';
import { rosterTable } from './export-table';
import { findPeople, namesTyped } from './finding';
import PersonMenu from './PersonMenu.vue';
import { fullName, usePeople } from './store';

const SCREENFUL = 36;

const people = usePeople();
const form = useForm();
const router = useRouter();
const box = useTemplateRef('box');
const addButton = useTemplateRef<ComponentPublicInstance>('addButton');
const typed = ref('');

const names = computed(() => namesTyped(typed.value, people.all));
const found = computed(() => {
  if (names.value.length === 0) return people.all;
  const isFound = (person: Person): boolean =>
    names.value.some((name) => matchesSearch(fullName(person), name));
  return people.all.filter(isFound);
});
const sections = computed(() =>
  (['member', 'guest', 'retired'] as const)
    .map((status) => ({ status, people: found.value.filter((person) => person.status === status) }))
    .filter((section) => section.people.length > 0),
);

/** Enter never adds. It opens the one person meant or, with nobody found, moves to the button. */
function find(): void {
  const [name, ...others] = names.value;
  if (name === undefined) return;
  const { sure } = findPeople(name, found.value);
  if (found.value.length === 0) (addButton.value?.$el as HTMLElement | undefined)?.focus();
  else if (sure && others.length === 0) void router.push(`/members/${sure.id}`);
}

async function add(): Promise<void> {
  const sent = typed.value;
  const left = [...names.value];
  box.value?.focus();
  for (const name of names.value) {
    if (!(await form.send('members.add', { name, askIfAlike: true })).ok) break;
    notify(t('members.log.added', { person: name }));
    left.shift();
    // A quick typist may have begun the next name already.
    if (typed.value === sent || typed.value === [name, ...left].join(' / '))
      typed.value = left.join(' / ');
  }
}
</script>

<template>
  <AppPage
    :title="t('app.places.members')"
    :subtitle="people.isLoaded ? t('members.count', { count: people.members.length }) : undefined"
  >
    <template #actions>
      <ExportButton v-if="people.all.length > 0" :subject="() => rosterTable(people.all)" />
      <AppButton :icon="FileUp" to="/import/members">{{ t('members.import') }}</AppButton>
    </template>

    <AppForm :form @submit="find">
      <div class="row top">
        <TextField
          ref="box"
          v-model="typed"
          class="name"
          name="name"
          type="search"
          :label="t('members.findOrAdd')"
          :placeholder="t('members.findOrAdd')"
          hide-label
          autofocus
        />
        <AppButton
          v-if="names.length > 0"
          ref="addButton"
          :variant="found.length === 0 ? 'primary' : 'plain'"
          :icon="Plus"
          @click="add"
        >
          {{ t('members.addNamed', { names: formats().list(names) }) }}
        </AppButton>
      </div>
    </AppForm>

    <EmptyState
      v-if="people.isLoaded && people.all.length === 0"
      :title="t('members.empty.title')"
      :text="t('members.empty.text')"
    />
    <EmptyState
      v-else-if="people.isLoaded && sections.length === 0"
      :title="t('members.noneFound')"
    />

    <section v-for="section in sections" :key="section.status" class="paper">
      <h2 v-if="section.status !== 'member'">{{ t(`members.sections.${section.status}`) }}</h2>
      <LongList v-slot="{ shown }" :items="section.people" :first="SCREENFUL" grows-on-scroll>
        <ul>
          <li v-for="person in shown" :key="person.id">
            <RouterLink :to="`/members/${person.id}`">{{ fullName(person) }}</RouterLink>
            <PersonMenu :person compact />
          </li>
        </ul>
      </LongList>
    </section>
  </AppPage>
</template>

<style scoped>
.name {
  flex: 0 1 28rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  column-gap: var(--space-6);
}

li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

li a {
  flex: 1;
  min-width: 0;
  padding: var(--space-2) 0;
  text-decoration: none;
}

li a:hover {
  text-decoration: underline;
}
</style>
