<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { matchesSearch } from '#engine/text';
import { notify } from '@/app/notices';
import { t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { useForm } from '@/ui/form';
import LongList from '@/ui/LongList.vue';
import TextField from '@/ui/TextField.vue';
import { rosterTable } from './export-table';
import PersonMenu from './PersonMenu.vue';
import { fullName, usePeople } from './store';

const SCREENFUL = 36;

const people = usePeople();
const form = useForm();
const name = ref('');
const search = ref('');

const sections = computed(() => {
  const found = people.all.filter((person) => matchesSearch(fullName(person), search.value));
  return (['member', 'guest', 'retired'] as const)
    .map((status) => ({ status, people: found.filter((person) => person.status === status) }))
    .filter((section) => section.people.length > 0);
});

async function add(): Promise<void> {
  const sent = name.value;
  if (!(await form.send('members.add', { name: sent })).ok) return;
  notify(t('members.log.added', { person: sent }));
  // A quick typist may have begun the next name already.
  name.value = name.value.startsWith(sent) ? name.value.slice(sent.length) : name.value;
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

    <div class="row spread top">
      <AppForm class="adding" :form @submit="add">
        <div class="row top">
          <TextField
            v-model="name"
            class="name"
            name="name"
            :label="t('members.newName')"
            :placeholder="t('members.newName')"
            hide-label
            autofocus
          />
          <AppButton variant="primary" type="submit" :icon="Plus">{{ t('members.add') }}</AppButton>
        </div>
      </AppForm>
      <TextField
        v-if="people.all.length > 0"
        v-model="search"
        type="search"
        :label="t('members.search')"
        :placeholder="t('members.search')"
        hide-label
      />
    </div>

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
.adding {
  flex: 0 1 36rem;
}

.name {
  flex: 1;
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
